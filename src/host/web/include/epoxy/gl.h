// Stands in for libepoxy: a page always has OpenGL ES 3.0.
#pragma once

#include <GLES3/gl3.h>

inline bool epoxy_is_desktop_gl() { return false; }
inline int epoxy_gl_version() { return 30; }
