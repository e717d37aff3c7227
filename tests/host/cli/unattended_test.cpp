// The program as systemd runs it, and as time does.
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include <csignal>
#include <future>

#include "support/shell.h"

namespace vivarium::tests {
namespace {

// Stands where systemd would.
class NotifySocket {
 public:
  explicit NotifySocket(const std::string& path) : socket_(socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0)) {
    sockaddr_un address{.sun_family = AF_UNIX};
    path.copy(std::data(address.sun_path), sizeof(address.sun_path) - 1);
    const timeval patience{.tv_sec = 60};
    setsockopt(socket_, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof(patience));
    EXPECT_EQ(bind(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof(address)), 0);
  }
  NotifySocket(const NotifySocket&) = delete;
  NotifySocket& operator=(const NotifySocket&) = delete;
  ~NotifySocket() { close(socket_); }

  std::string next() const {
    std::array<char, 64> message{};
    recv(socket_, message.data(), message.size() - 1, 0);
    return message.data();
  }

 private:
  int socket_;
};

void run_as_a_service(std::string_view settings, int signal) {
  const Folder folder;
  const NotifySocket systemd(folder.path("notify"));
  auto outcome =
      std::async(std::launch::async, shell,
                 fmt::format("cd '{}' && NOTIFY_SOCKET=$PWD/notify SDL_VIDEODRIVER=offscreen timeout -s KILL 120 sh -c "
                             "'echo $$ >pid; exec \"$0\" --kiosk --config {}' \"$V\"",
                             folder.path(), folder.write("c.toml", settings)));
  ASSERT_EQ(systemd.next(), "READY=1");
  const pid_t program = std::stoi(folder.read("pid"));
  kill(program, SIGHUP);
  for (int feeds = 0; feeds < 4; ++feeds) EXPECT_EQ(systemd.next(), "WATCHDOG=1");
  kill(program, signal);
  std::string last = systemd.next();
  while (last == "WATCHDOG=1") last = systemd.next();
  EXPECT_EQ(last, "STOPPING=1");
  const Outcome ended = outcome.get();
  EXPECT_EQ(ended.status, 0) << ended.err;
  EXPECT_THAT(ended.err, testing::HasSubstr("the settings are reloaded"));
}

TEST(OpenGlService, FeedsTheWatchdogReloadsOnSighupAndStopsOnSigterm) { run_as_a_service("", SIGTERM); }

TEST(OpenGlService, DoesSoOutsideItsHoursAndStopsOnSigint) {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  const int hour = (localtime_r(&now, &local)->tm_hour + 12) % 24;
  run_as_a_service(fmt::format("kiosk.hours = '{0}:00-{0}:01'", hour), SIGINT);
}

Outcome short_soak(std::string_view before) {
  const Folder folder;
  const std::string settings = folder.write(
      "c.toml",
      "kiosk = {idle_seconds = 8, prompt_seconds = 4, stuck_seconds = 5}\ntour.scene_seconds = 3\nlab.memory_mib = 32");
  return shell(fmt::format("{} $V soak --hours 0.1 --size 480x360 --config {}", before, settings));
}

TEST(OpenGlSoak, AShortOneFindsNothingStuck) {
  const Outcome outcome = short_soak("");
  EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
  EXPECT_THAT(outcome.out,
              testing::ContainsRegex("hour 0.1: [1-9][0-9]* visitors, [1-9][0-9]+ frames.*longest frame [0-9]+ ms"));
}

TEST(OpenGlSoak, AShortOneFindsAPlantedLeak) {
  const Outcome outcome = short_soak("LD_PRELOAD=" LEAK);
  EXPECT_EQ(outcome.status, 1) << outcome.out;
  EXPECT_THAT(outcome.err, testing::HasSubstr("grew by more than 5%"));
}

}  // namespace
}  // namespace vivarium::tests
