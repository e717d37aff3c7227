# Labels for ctest, which the presets of CMakePresets.json choose by. A pattern that matches no test is an error.
function(label name)
  foreach(pattern IN LISTS ARGN)
    set(tests ${vivarium_tests_TESTS})
    list(FILTER tests INCLUDE REGEX "${pattern}")
    if(NOT tests)
      message(FATAL_ERROR "No test matches ${pattern} in ${CMAKE_CURRENT_LIST_FILE}")
    endif()
    set_tests_properties(${tests} PROPERTIES LABELS ${name})
  endforeach()
endfunction()

# They load OpenGL, and need a process each.
label(gl Pixels AShot OpenGl)

# Long simulations, through code that shorter tests reach too.
label(slow
  GollysPatterns Lexicon Machines "Catalog.(WhatLoads|EveryClaim)" MemoryBudget LargeBoard LetsEscaped
  Chapter.Luck "Chapter.Doing.*compute" NoDrawingIsLost NoneIsPrunedByCount NineInTen
  WholeTour TheSoupNeverGoesStill APullBack AZoomOut KeptItsPromise ASceneEndsEarly AsksAfter90Seconds AKioskOffers AChosenLanguage
  "Legible.The(Challenges|Kiosk|Catalog)" TourFlash AnMp4 OpenGlRender.AFailure GuardOff OpenGlSoak AllowedColors
  Identify.TellsTheKinds NeitherFlicker TheCommonOnesAreNamed TheSameAtAnyFrameRate WhatIsHiddenIsOffTheTour
  EveryKeyInTheSource TabReachesEvery ZoomGoesFromOneCell WalkAwayFromAnySheet ShowsProgressOnATerminal
  IsNoDeadEnd TheGuardSeldom AllItsDiscoveries MatchTuning ThingsFlash "Phone.The(Tour|Challenges)" TheSieveFinds)

# The same code again, at another size, in another language or with another pattern.
label(repeat
  "Legible.*/(en|es|ko1920)" "Phone.Every.*/(en|es|ko520|ko320$)" "WindowSize.*/(480x|800|10|3840|19)"
  "Render/Pixels.*/ES$" "AwkwardWidth.*/1[12]$"
  "PlayFlashPixels.*/([^l]|l[^i])" "StayWithinTheLimit/(Blinker|Blocks|Large|Seeds|StatesOf|Toads|Venetian)")

label(one_thread Golly Catalog Layout Legible Formats Soak)
