# Starts a virtual machine for scripts/boot-kiosk in the current folder, and works its screen, mouse and keyboard.
# shellcheck shell=bash
width=800 height=600
qemu=(qemu-system-x86_64 -nodefaults -nic none -display none -smp 1 -m 2048)
tablet_span=(32767 32767) # the values that mean the right and bottom edges
machine=

# On some hosts /dev/kvm opens and then runs nothing, so a kernel is tried. With no disk, it ends at once.
choose_accelerator() {
  local kvm=(-accel kvm -cpu host)
  if timeout 10 "${qemu[@]}" "${kvm[@]}" -no-reboot -kernel base/vmlinuz -append panic=-1 &>/dev/null; then
    qemu+=("${kvm[@]}")
    echo "Using KVM"
  else
    qemu+=(-accel tcg -cpu Nehalem) # AVX is slower to emulate than SSE
    echo "Using software emulation"
  fi
}

# power_on IMAGE PACKAGE FOLDER_FOR_LOGS. The image is not changed. The package is the start of the second disk, /dev/vdb.
power_on() {
  rm -f {agent,qmp}.{in,out}
  mkfifo {agent,qmp}.{in,out}
  exec 3<>agent.in 4<>agent.out 5<>qmp.in 6<>qmp.out
  cp "$2" package.img
  truncate --size=%1M package.img
  "${qemu[@]}" -kernel base/vmlinuz -initrd base/initrd.img -append 'root=/dev/vda rw quiet console=ttyS0 console=tty0 systemd.default_timeout_start_sec=600' \
    -drive "file=$1,format=raw,if=virtio,snapshot=on" -drive file=package.img,format=raw,if=virtio,readonly=on \
    -device "virtio-vga,xres=$width,yres=$height" -device virtio-tablet-pci \
    -device virtio-serial-pci -chardev pipe,id=agent,path=agent -device virtserialport,chardev=agent,name=agent \
    -chardev pipe,id=qmp,path=qmp -mon qmp,mode=control -serial "file:$3/boot.log" </dev/null 2>"$3/qemu.log" &
  machine=$!
  qmp qmp_capabilities
  await_agent
}

power_off() {
  [[ $machine ]] || return 0
  kill "$machine" || true
  wait "$machine" || true
  machine=
}

await_agent() {
  local line=
  until [[ $line == *@ready ]]; do read -r -t 900 line <&4 || die "the virtual machine did not boot"; done
}

reboot_machine() {
  echo 'systemctl reboot' >&3
  await_agent
}

# Runs one line of shell as root in the machine, and gives its output and status.
guest() {
  local line
  echo "$1" >&3
  while IFS= read -r -t 300 line <&4; do
    [[ $line == "@status "* ]] && return "${line#* }"
    echo "$line"
  done
  die "the virtual machine did not answer: $1"
}

# qmp COMMAND [ARGUMENTS], in QEMU's machine protocol.
qmp() {
  local line
  echo "{\"execute\": \"$1\", \"arguments\": {${2-}}}" >&5
  while read -r -t 60 line <&6; do
    [[ $line == '{"return"'* ]] && return
    [[ $line == '{"error"'* ]] && break
  done
  die "QEMU did not do $1: $line"
}

dump_screen() {
  qmp screendump '"filename": "screen.ppm"'
  convert screen.ppm "$1"
}

axis() { echo "{\"type\": \"abs\", \"data\": {\"axis\": \"$1\", \"value\": $2}}"; }

# click X Y, in pixels.
click() {
  local down
  qmp input-send-event "\"events\": [$(axis x $(($1 * tablet_span[0] / width))), $(axis y $(($2 * tablet_span[1] / height)))]"
  for down in true false; do
    sleep 1
    qmp input-send-event "\"events\": [{\"type\": \"btn\", \"data\": {\"button\": \"left\", \"down\": $down}}]"
  done
}

# Such as ctrl-alt-f2.
press() { qmp human-monitor-command "\"command-line\": \"sendkey $1\""; }
