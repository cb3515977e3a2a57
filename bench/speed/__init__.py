"""Measures meshcrypt beside OpenSSL's default provider. scripts/bench runs it; docs/performance.md has the method."""
