# yaml-language-server: $schema=../schemas/pack.schema.json
description: Administration and diagnostics of Linux and macOS

programs:
  df|duf|free|uptime|vmstat|iostat|mpstat|sar|w|who|users|last|lastlog|finger|ipcs|sensors|acpi|nvtop|rocm-smi|sync:
    rules: [{id: machine-usage, effect: info.read, match: df -h, no_match: reboot}]

  lscpu|lsblk|lsusb|lspci|lsmod|lshw|lsmem|lsns|lslocks|lsb_release|blkid|findmnt|dmidecode|modinfo|inxi|neofetch|fastfetch:
    rules: [{id: machine-hardware, effect: info.read, match: lsblk -f, no_match: modprobe kvm}]

  getent|getconf|locale|getenforce|sestatus|systemd-analyze|systemd-cgls|glxinfo|vulkaninfo|fc-list|fc-match:
    rules: [{id: machine-configuration, effect: info.read, match: getent hosts box, no_match: setenforce 0}]

  sw_vers|system_profiler|vm_stat|ioreg|kextstat|hostinfo|mdfind|mdls|lsappinfo|afinfo|vmmap|heap|leaks|fs_usage:
    rules: [{id: mac-look, effect: info.read, match: sw_vers, no_match: pmset sleepnow}]

  shutdown|reboot|halt|poweroff|init|telinit|kexec:
    dry_run: --show
    rules: [{id: machine-power, effect: system.control, match: shutdown -h now, no_match: shutdown --help}]

  hostname:
    rules:
      - {id: hostname-change, when: [$1, -F|--file], effect: system.control, targets: {resource: $1},
         match: hostname box, no_match: hostname -f}
      - {id: hostname-look, effect: info.read, match: hostname -I, no_match: hostname box}

  dmesg:
    values: -l -f -s --since --until
    rules:
      - {id: dmesg-clear, when: -c|-C|--clear|--read-clear|-D|-E|-n|--console-*, effect: system.control,
         match: dmesg -C, no_match: dmesg -T}
      - {id: dmesg-look, effect: info.read, match: dmesg -T, no_match: dmesg --clear}

  journalctl:
    rules:
      - {id: journal-erase, when: --vacuum-*|--rotate|--flush|--relinquish-var|--setup-keys|--update-catalog, effect: resource.delete,
         targets: {resource: journal}, match: journalctl --vacuum-time 1d, no_match: journalctl -u api}
      - {id: journal-look, effect: info.read, match: journalctl -fu api, no_match: journalctl --rotate}

  sysctl:
    rules:
      - {id: sysctl-change, when: [-w|--write|-p|--load|--system|-f, $@=*=*], effect: system.control, targets: {resource: '$@=/^([^=]+)/'},
         match: sysctl -w vm.swappiness=1, no_match: sysctl -a}
      - {id: sysctl-look, effect: info.read, match: sysctl -n hw.ncpu, no_match: sysctl a.b=1}

  nvidia-smi:
    single_dash: true
    rules:
      - {id: gpu-change, when: -r|--gpu-reset|-pm|-pl|--power-limit|-c|-e|-mig|-lgc|-rgc|-ac|-rac|-cgi|-dgi|-dci, effect: system.control,
         match: nvidia-smi -pl 200, no_match: nvidia-smi -L}
      - {id: gpu-look, effect: info.read, match: nvidia-smi, no_match: nvidia-smi --gpu-reset}

  hostnamectl|timedatectl|localectl|loginctl|resolvectl|networkctl|nmcli|bluetoothctl|coredumpctl|csrutil|fdesetup|kmutil|systemextensionsctl|tccutil|log|profiles|sysadminctl:
    values: --predicate --last --style -f -type -user -path
    help: [-h, $1=help|version]
    rules:
      - {id: network-secrets, when: [$program=nmcli -s|--show-secrets, $@=show-password], effect: secret.read, targets: {resource: $-1},
         match: nmcli -s connection show home, no_match: nmcli connection show}
      - {id: machine-service-look,
         when: [$#=0, '$@=/^(status|show.*|list.*|query|info|stream|stats|devices|validate|isactive)$/',
                '$#=1 $1=d|device|dev|c|connection|con|g|general|radio|networking|statistics|*-status',
                '$program=nmcli $#=2 $2=wifi|wwan|all|hostname|permissions|logging|connectivity'],
         unless: [$@=set*|delete|modify|remove|add|up|down|connect|disconnect|erase|reset|disable, '$args=/^-(add|delete|reset|[RIDE]$)/'], effect: info.read,
         match: [timedatectl, log show --last 1m], no_match: csrutil disable}
      - {id: machine-service-change, effect: system.control, targets: {resource: $2..},
         match: timedatectl set-timezone UTC, no_match: nmcli device status}

  modprobe|insmod|rmmod|kextload|kextunload|setenforce|update-grub|grub-install|update-initramfs|update-ca-certificates|swapon|swapoff|ldconfig|locale-gen|bless|visudo|setcap:
    dry_run: [-n|--dry-run|--show|--show-depends|-c|--showconfig $program=modprobe, $program=swapon $#=0 -s|--show|--summary, $program=ldconfig -p|--print-cache,
              $program=visudo -c|--check, $program=setcap -v]
    rules: [{id: machine-change, effect: system.control, targets: {resource: $@}, match: modprobe -r kvm, no_match: swapon --show}]

  # Users
  useradd|adduser|usermod|groupadd|addgroup|groupmod|gpasswd|dseditgroup:
    values: -G -g -s -d -u -c -o -t
    rules: [{id: account-widen, effect: access.widen, targets: {resource: $@}, match: usermod -aG docker sam, no_match: usermod --help}]

  userdel|deluser|groupdel|delgroup|passwd|chpasswd|chsh|chage:
    values: -s
    dry_run: [-S|--status $program=passwd, -l|--list|--list-shells $program=chage|chsh]
    rules: [{id: account-change, effect: system.control, targets: {resource: $@}, match: userdel -r sam, no_match: passwd --help}]

  dscl|dscacheutil:
    single_dash: true
    rules:
      - {id: directory-change, when: '$args=/^-?(create|delete|append|merge|change|passwd)\w*$/', effect: system.control,
         match: dscl . -create /Users/sam, no_match: dscl . -read /Users/sam}
      - {id: directory-look, effect: info.read, match: dscl . -list /Groups, no_match: dscl . -delete /Users/sam}

  # Firewalls
  iptables|ip6tables|iptables-restore|nft|ufw|firewall-cmd|pfctl|socketfilterfw:
    help: -h
    dry_run: [--dry-run $program=ufw, -c|--check $program=nft, -C|--check $program=iptables|ip6tables]
    rules:
      - {id: firewall-look, when: [-L|-S|--list*|--get*|--state|--query-*|-s $#=0|1, $1=status|list|show|version, $1=app $2=list|info],
         unless: -F|--flush|-Z|-A|-I|-D|-X|-P|-d|-e|-f|--add-*|--remove-*|--set*, effect: info.read,
         match: [iptables -nL, ufw status], no_match: iptables -F}
      - {id: firewall-open, when: [$1=allow|disable|reset|flush, -F|--flush|--add-*, -j=ACCEPT], effect: access.widen,
         targets: {port: '$2=/^\d/ --dport --add-port'}, match: ufw allow 22, no_match: ufw deny 22}
      - {id: firewall-change, effect: system.control, match: ufw enable, no_match: ufw status}

  # Disks
  mkfs|mkfs.*|mke2fs|mkswap|mkdosfs|mkntfs|newfs|newfs_*|blkdiscard:
    values: -t -L -b
    rules:
      - {id: disk-format-image, when: $@=*.img|*.raw, unless: $@=/dev/*, effect: file.write, targets: {path: $@=*.img|*.raw},
         traits: [replace], match: mkfs.ext4 test.img, no_match: mkfs.ext4 /dev/sdb1}
      - {id: disk-format, effect: disk.wipe, targets: {resource: $@}, match: mkfs.ext4 /dev/sdb1, no_match: mkfs.ext4 --help}

  wipefs:
    dry_run: -n|--no-act
    rules:
      - {id: disk-wipe-signatures, when: -a|--all|-o|--offset, effect: disk.wipe, targets: {resource: $@},
         match: wipefs -a /dev/sdb, no_match: wipefs /dev/sdb}
      - {id: disk-signatures, effect: info.read, match: wipefs /dev/sdb, no_match: wipefs -a /dev/sdb}

  fdisk|sfdisk|cfdisk|gdisk|sgdisk|parted|cryptsetup|mdadm|hdparm|nvme|badblocks|fsck|fsck.*|e2fsck|resize2fs|tune2fs|losetup:
    rules:
      - {id: disk-destroy,
         when: [-Z|--zap*|--clear|--delete|--zero-superblock|--security-erase*,
                $@=mklabel|mktable|luksFormat|luksErase|erase|format|sanitize, -w $@=/dev/*], effect: disk.wipe,
         targets: {resource: $@=/dev/*}, match: sgdisk --zap-all /dev/sdb, no_match: sgdisk -p /dev/sdb}
      - {id: disk-table-look,
         when: [-l|--list|-p|--print|--dump|--detail|--examine|-I|-H|--all|--health, $-1=print, $1=list|status|luksDump|smart-log,
                -a $program=losetup, -n|-N $program=*fsck*],
         unless: [$@=rm|mkpart|resizepart|set, -p|-l $program=*fsck*|resize2fs, -d|-n|-o $program=sgdisk], effect: info.read, match: fdisk -l, no_match: fdisk /dev/sdb}
      - {id: disk-table-change, effect: system.control, targets: {resource: $@=/dev/*},
         match: parted /dev/sdb mkpart a, no_match: parted /dev/sdb print}

  smartctl:
    rules:
      - {id: disk-health-change, when: -t|--test|-s|--set|-o|-S, effect: system.control,
         match: smartctl -t long /dev/sda, no_match: smartctl -a /dev/sda}
      - {id: disk-health, effect: info.read, match: smartctl -a /dev/sda, no_match: smartctl -s off /dev/sda}

  lvremove|vgremove|pvremove|lvreduce:
    dry_run: -t|--test
    rules:
      - {id: volume-remove, effect: resource.delete, targets: {resource: $@}, match: lvremove vg/data, no_match: lvremove --test vg/data}

  zfs|zpool|btrfs:
    values: -o -t
    help: [$1=version|help, $#=0]
    dry_run: -n $program!=btrfs
    rules:
      - {id: pool-look, command: '** list|status|get|show|df|du|usage|iostat|history|diff|holds|events',
         unless: $command=destroy|delete|rollback, effect: info.read,
         match: zfs list, no_match: zfs destroy tank/a}
      - {id: pool-destroy, command: '** destroy|delete|rollback|labelclear', effect: resource.delete, targets: {resource: $@},
         match: zfs destroy -r tank/a, no_match: zfs snapshot tank@a}
      - {id: pool-change, effect: system.control, targets: {resource: $-1}, match: zpool add tank sdb, no_match: zpool status}

  mount|umount:
    values: -t -o
    rules:
      - {id: mount-look, when: $#=0, unless: -a|--all, effect: info.read, match: mount, no_match: mount -a}
      - {id: mount-change, effect: system.control, targets: {resource: $@}, match: umount /mnt, no_match: mount -t ext4}

  diskutil:
    rules:
      - {id: diskutil-erase,
         command: '** /(?i)^(erase\w*|zeroDisk|randomDisk|secureErase|partitionDisk|reformat|delete(Container|Volume\w*))$/',
         effect: disk.wipe, targets: {resource: $-1}, match: diskutil eraseDisk APFS A disk4, no_match: diskutil info disk4}
      - {id: diskutil-look, when: [$#=0, $1=list*|info*|activity|verify*, $2=list*|info], effect: info.read,
         match: diskutil apfs list, no_match: diskutil eject disk4}
      - {id: diskutil-change, effect: system.control, targets: {resource: $-1}, match: diskutil unmount disk4, no_match: diskutil list}

  hdiutil|tmutil:
    rules:
      - {id: mac-image-look,
         command: help|version|info|imageinfo|verify*|checksum|isencrypted|plugins|pmap|list*|latestbackup|status|destinationinfo|isexcluded|machinedirectory|compare|uniquesize|calculatedrift,
         effect: info.read, match: tmutil listlocalsnapshots /, no_match: tmutil disable}
      - {id: mac-backup-delete, command: delete*|thinlocalsnapshots|removedestination, effect: resource.delete, targets: {resource: $@},
         match: tmutil deletelocalsnapshots /, no_match: tmutil status}
      - {id: mac-image-make, command: create|convert|makehybrid, effect: task.run,
         match: hdiutil create a.dmg, no_match: hdiutil attach a.dmg}
      - {id: mac-image-change, effect: setting.change, targets: {resource: $2}, match: hdiutil attach a.dmg, no_match: hdiutil info}

  # macOS settings and file tools
  defaults:
    single_dash: true
    values: -host
    rules:
      - {id: defaults-look, command: read|read-type|find|domains|help, effect: info.read,
         match: defaults read com.example.app, no_match: defaults write com.example.app a 1}
      - {id: defaults-change, effect: setting.change, targets: {resource: $2 $3},
         match: defaults write com.example.app a 1, no_match: defaults domains}

  networksetup|systemsetup|scutil|pmset|spctl|nvram|mdutil|pkgutil:
    single_dash: true
    rules:
      - id: mac-setting-change
        when: ['$args=/^--?(set|create|remove|delete|add|order|switch|rename|import|enable|disable|connect|disconnect|detect|master-|global-|reset|forget|learn|renew)/',
               '$@=/=|^(sleepnow|displaysleepnow|restoredefaults|schedule|repeat|start|stop|on|off|\d+)$/', -c|-d|-E]
        unless: [-g, --*-status]
        effect: system.control
        match: [networksetup -setdnsservers Wi-Fi empty, pmset -a sleep 0]
        no_match: networksetup -getdnsservers Wi-Fi
      - {id: mac-setting-look, effect: info.read, match: [scutil --dns, pmset -g], no_match: spctl --master-disable}

  codesign|lipo|install_name_tool|strip|mdimport|qlmanage|sample|spindump|textutil|binhex|applesingle|macbinary|compression_tool|iconutil|actool|ibtool|dsymutil:
    single_dash: true
    rules: [{id: mac-file-tool, effect: task.run, writes: -o|-output|-file, match: codesign -dv App.app, no_match: codesign --help}]

  plutil|PlistBuddy:
    single_dash: true
    rules:
      - {id: plist-edit, when: [-convert|-insert|-replace|-remove|-create, '-c=/(?i)^(set|add|delete|merge|clear|copy|import)/'],
         effect: file.write, targets: {path: -o or $-1}, match: plutil -replace a -string b Info.plist, no_match: plutil -p Info.plist}
      - {id: plist-look, effect: file.read, targets: {path: $-1}, writes: -o,
         match: plutil -lint Info.plist, no_match: plutil -convert xml1 Info.plist}

  xattr:
    rules:
      - {id: xattr-change, when: -w|-d|-c, effect: file.permit, targets: {path: $-1}, traits: {recursive: -r},
         match: xattr -cr App.app, no_match: xattr -l a}
      - {id: xattr-look, effect: info.read, match: xattr -l a, no_match: xattr -d name a}

  osascript:
    values: -l
    rules:
      - {id: applescript-notify, when: '-e=/^(display\snotification|beep|say)\b/',
         unless: ['-e!=/^(display\snotification|beep|say)\b/', '-e=/\n|do\sshell|\btell\b/'], effect: info.read,
         match: 'osascript -e ''display notification "Done"''', no_match: osascript a.scpt}
      - {id: applescript-message, when: ['-e=/"(Messages|Mail)"/ -e=/\bsend\b/', '$stdin=/"(Messages|Mail)"/ $stdin=/\bsend\b/'],
         effect: message.send, match: 'osascript -e ''tell app "Mail" to send m''', no_match: osascript -e beep}
      - {id: applescript, effect: unknown, code: {shell: '-e=/do\sshell\sscript\s"([^"]+)"/'},
         match: osascript a.scpt, no_match: osascript -e beep}

  gsettings|dconf|xdg-settings|xdg-mime:
    rules:
      - {id: desktop-look, command: get|list*|read|dump|query|describe|range|check, effect: info.read,
         match: gsettings get a b, no_match: gsettings set a b c}
      - {id: desktop-change, effect: setting.change, targets: {resource: $2 $3}, match: gsettings set a b c, no_match: dconf dump /}
