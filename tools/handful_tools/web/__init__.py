"""The badge in a browser: one page that holds the VM, the stand-ins and the device files."""
