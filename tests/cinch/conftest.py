import subprocess

import pytest

from handful_tools.device import ROOT
from handful_tools.errors import UserError
from handful_tools.vm import setup


@pytest.fixture
def micropython():
    """Runs a program on MicroPython, and gives what it printed."""
    try:
        binary = setup.micropython()
    except UserError as error:  # in CI, the root conftest turns this skip into a failure
        pytest.skip(str(error))

    def run(program):
        command = [binary, "-c", program]
        done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=300)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run
