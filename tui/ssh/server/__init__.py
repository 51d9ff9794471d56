"""The SSH protocol: connections, logins and channels."""

__all__: list[str] = []
