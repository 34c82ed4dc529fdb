"""The badge starts here."""

from handful.console import Console

console = Console()
console.run()
