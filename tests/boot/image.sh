# Makes the disk images that scripts/boot-kiosk boots, in the current folder.
# shellcheck shell=bash
parts=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)

# Its mounts and processes end with it.
inside() { env DEBIAN_FRONTEND=noninteractive LC_ALL=C unshare --fork --pid --mount-proc --root="$1" "${@:2}"; }

debian_mirror() {
  # shellcheck disable=SC2016  # these are apt's own fields
  apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p | grep .
}

# A bare Debian 12 in base/, with its kernel beside it.
make_base() {
  [[ -e base.done ]] && return
  echo "Fetching Debian 12"
  local mirror
  mirror=$(debian_mirror) || die "apt knows no Debian mirror; run apt-get update"
  rm -rf base
  debootstrap --variant=minbase --include=systemd-sysv,udev,dbus,kmod,tzdata,linux-image-amd64 \
    bookworm base "$mirror" >base.log 2>&1 || die "debootstrap failed; see $PWD/base.log"
  rm base/var/cache/apt/archives/*.deb
  touch base.done
}

# make_image WAY PACKAGE COMMANDS makes WAY.img: the base, after the apt-get COMMANDS. They are run here because the
# virtual machine has no network. The image is kept until they change, or what the package depends on does.
make_image() {
  local way=$1 package=$2 commands=$3 recipe
  recipe=$(dpkg-deb --field "$package" Depends && echo "$commands" && cat "$parts"/{agent,agent.service,image.sh} | cksum)
  [[ -e $way.img && -e $way.recipe && $(<"$way.recipe") == "$recipe" ]] && return
  echo "Installing what $way needs"
  rm -rf tree "$way.img" "$way.recipe"
  cp -a base tree
  cp "$package" tree/vivarium_0.deb
  cp /etc/hosts /etc/resolv.conf tree/etc/
  {
    apt-config dump Acquire::http Acquire::https
    echo 'APT::Get::Assume-Yes "true"; APT::Install-Recommends "false"; DPkg::Options:: "--force-unsafe-io";'
  } >tree/etc/apt/apt.conf.d/boot-kiosk
  printf '#!/bin/sh\nexit 101\n' | install /dev/stdin tree/usr/sbin/policy-rc.d # start no service on the host
  install "$parts/agent" tree/usr/local/sbin/
  install -m 644 "$parts/agent.service" tree/etc/systemd/system/
  inside tree bash -ec "$commands
    dpkg --purge vivarium && apt-get clean && systemctl enable agent" >"$way.install.log" 2>&1 ||
    die "installing failed; see $PWD/$way.install.log"
  rm tree/vivarium_0.deb tree/usr/sbin/policy-rc.d
  echo kiosk >tree/etc/hostname
  echo '127.0.0.1 localhost kiosk' >tree/etc/hosts
  mke2fs -q -t ext4 -d tree "$way.img" 3G >/dev/null
  rm -rf tree
  echo "$recipe" >"$way.recipe"
}
