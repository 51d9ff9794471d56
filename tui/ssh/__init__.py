"""Hosting games over SSH."""

import warnings

__all__: list[str] = []

# Importing asyncssh mentions DSA, which the server never uses, and a host can do nothing about.
warnings.filterwarnings("ignore", message="DSA is deprecated", module=r"asyncssh\.")
