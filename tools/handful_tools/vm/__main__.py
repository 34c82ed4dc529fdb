"""Download the VMs, unless they are there already."""

import sys

from handful_tools.errors import UserError
from handful_tools.vm import setup

try:
    print("64-bit VM:", setup.micropython())
    print("32-bit VM:", setup.wasm_folder())
except UserError as error:
    print("handful:", error, file=sys.stderr)
    sys.exit(2)
