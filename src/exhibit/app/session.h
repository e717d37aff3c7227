// All that belongs to one visitor: the lab, the sheet and the notice over it, the task under way, and the language.
// A kiosk forgets its visitor by replacing this.
#pragma once

#include "exhibit/catalog/presets.h"
#include "exhibit/lab/file_browser.h"
#include "exhibit/lab/lab.h"
#include "exhibit/lab/text_field.h"

namespace vivarium::exhibit {

enum class Sheet : std::uint8_t {
  none,
  more,
  rules,
  help,
  about,
  crop,
  overwrite,
  rule,
  patterns,
  go_to,
  open,
  save,
  guide,
  language,
};

// A board that would lose cells, and so waits for the visitor's word.
struct Crop {
  Board board;
  life::Population lost = 0;
};

// Work that is done off the frame's path, and that the visitor waits for.
enum class Task : std::uint8_t { opening, saving, moving, jumping };

struct Progress {
  Task task{};
  base::Ticks age{0};
};

class Session {
 public:
  static constexpr base::Ticks notice_life = std::chrono::seconds(9);
  static constexpr base::Ticks notice_fade{12};

  // `host` and `settings` must outlive it. A sealed one keeps its clipboard to itself.
  Session(const Host& host, const Settings& settings, const std::shared_ptr<const Source>& first, std::uint64_t seed,
          bool sealed);

  Lab& lab() { return lab_; }
  const Lab& lab() const { return lab_; }
  // Loads it, or with the Stamp tool takes it up.
  void choose(const Preset& preset);
  // Goes on from where an unattended lab has got to, with `subject` framed.
  void take_over(const Lab& shown, const std::shared_ptr<const Source>& source, life::Box subject);
  bool is_as_taken_over() const { return taken_over_ && taken_over_->shares_cells_with(lab_.board()); }
  // Their ids, each once.
  const std::vector<std::string>& presets_used() const { return presets_used_; }

  std::shared_ptr<const Words> words() const { return settings_->languages.or_first(language_); }
  void choose_language(std::string code);

  Sheet sheet() const { return sheet_; }
  void toggle(Sheet sheet);
  void close_sheet() { sheet_ = Sheet::none; }
  // Ends the topmost of a task, a sheet and a notice. Gives whether there was any.
  bool go_back();

  // Some sheets have a line to type in, and Enter to submit it.
  bool typing() const;
  TextField& field() { return field_; }
  const TextField& field() const { return field_; }
  void submit();
  // What was typed, if it is a generation that can be reached.
  std::optional<life::Generation> typed_generation() const;

  // Moves the cells to another surface, or asks first if some would be lost.
  void change_surface(life::Surface surface);
  bool asking() const { return sheet_ == Sheet::crop || sheet_ == Sheet::overwrite; }
  const std::optional<Crop>& crop() const { return crop_; }
  const std::filesystem::path& save_path() const { return save_path_; }
  void confirm();

  // What cannot be read or written gets a notice, and changes nothing else.
  void open(const std::string& path);
  void browse(Sheet sheet);
  const FileBrowser& browser() const { return browser_; }
  // Goes into a folder, or opens or saves a file, as the sheet has it.
  void choose_file(std::string_view name);
  bool is_saved() const;
  void copy(bool remove);
  // Nothing if it is empty, or if its text will come as an input.
  std::optional<std::string> clipboard() const;
  // Text opens as a pattern. With `may_stamp`, it becomes a stamp if it was copied here or Select or Stamp is in hand.
  void paste(const std::string& text, bool may_stamp);
  // Only the screens can make the picture, so they ask whether one is wanted.
  void want_screenshot();
  bool take_screenshot_wish() { return std::exchange(wants_screenshot_, false); }
  // Into the browser's folder, under a name that is not taken.
  void save_screenshot(const base::Frame& picture);

  const std::optional<Notice>& notice() const { return notice_; }
  void dismiss_notice() { notice_.reset(); }
  // Runs `work`, and tells of anything that it throws.
  void attempt(std::string_view refusal, const std::function<void()>& work);

  std::optional<Progress> progress() const;
  bool has_task() const { return task_.busy(); }
  void cancel_task() { task_.cancel(); }
  bool at_rest() const;
  // Takes in whatever work has finished, with no time passing. Gives whether that has opened a pattern.
  bool collect(WaitPolicy policy);
  // For the task and the notice; the lab has its own.
  void tick();

 private:
  using Ending = std::function<void(Session&)>;  // the part of a task that is done on the frame's path

  void note_use(const Source& source);
  void tell(std::string_view kind, std::string_view text);
  void begin(Task task, std::function<Ending(const std::stop_token&)> work);
  void ask(Sheet question);
  void load(const std::function<Source()>& read, const std::filesystem::path& path);
  void tell_warnings();
  void enter(const std::filesystem::path& folder);
  void submit_file();
  void save();

  const Host* host_;
  const Settings* settings_;
  bool sealed_;
  Lab lab_;
  std::optional<Board> taken_over_;
  std::vector<std::string> presets_used_;
  std::string language_;  // empty for the settings' first

  Sheet sheet_ = Sheet::none;
  Sheet sheet_before_question_ = Sheet::none;
  TextField field_;
  std::optional<Crop> crop_;
  std::optional<Notice> notice_;
  Job<Ending> task_;
  Progress progress_;
  bool opened_ = false;

  FileBrowser browser_;
  std::filesystem::path save_path_;
  std::optional<Board> saved_;
  std::string copied_;
  bool wants_screenshot_ = false;
};

}  // namespace vivarium::exhibit
