"""The games that come with Fogtable. The platform finds them through entry points, like any others."""
