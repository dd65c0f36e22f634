"""The local judge and its sister tools. tests/docs/developing.md has the map."""

VERSION = "5.0"
