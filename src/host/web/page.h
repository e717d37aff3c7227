// The exhibit in a page: what the window's loop is to the native program.
#pragma once

#include "base/fixed_step.h"
#include "exhibit/app/links.h"
#include "host/web/browser_host.h"
#include "interface/render/renderer.h"
#include "interface/screens/presenter.h"

namespace vivarium::web {

class Page {
 public:
  // Throws if there is no WebGL 2.
  Page(base::Resize shape, const exhibit::Link& link, exhibit::Arrival arrival);
  Page(const Page&) = delete;
  Page& operator=(const Page&) = delete;

  const screens::Presenter& presenter() const { return *presenter_; }

  void handle(const base::Input& input);
  // Lets `act` at the presenter, and tells the script what has come of it.
  void change(const std::function<void(screens::Presenter&)>& act);
  void open_file(const std::string& name, std::string bytes);
  // Lets time pass, draws if anything has changed, and gives what time is left to the workers.
  void frame(std::chrono::nanoseconds elapsed);
  // With an endless policy, all is written on return.
  void keep(base::WaitPolicy policy);
  // All that was in the context goes with it.
  void set_has_context(bool has_context);
  // The visitor has left it by the browser's own means.
  void leave_fullscreen();
  // Plays a journal on an exhibit of its own, and gives what it prints.
  std::string replay(const std::string& journal);

 private:
  void answer_requests();
  void tell_outline();

  render::Fonts fonts_;
  std::optional<render::Renderer> renderer_;
  GivenFile given_;
  bundle::Bundle own_;
  std::optional<screens::Presenter> presenter_;
  base::FixedStep clock_;
  bool is_stale_ = true;  // the picture
  std::string outline_;   // as it was last told
  std::chrono::nanoseconds since_outline_{0};
  bool owes_outline_ = true;
};

}  // namespace vivarium::web
