"""Who may write to the drive."""

from . import hardware

_EINVAL = 22


class VfsFat:
    """Only `getmount` makes one."""

    label = "CIRCUITPY"

    @property
    def readonly(self) -> bool:
        return bool(hardware.drive.readonly)


def remount(
    mount_path: str, readonly: bool = False, *, disable_concurrent_write_protection: bool = False
) -> None:
    getmount(mount_path)
    if hardware.usb_connected:
        raise RuntimeError("Cannot remount path when visible via USB.")
    hardware.drive.remount(readonly, disable_concurrent_write_protection)


def getmount(mount_path: str) -> VfsFat:
    if mount_path != "/":
        raise OSError(_EINVAL)
    return VfsFat()
