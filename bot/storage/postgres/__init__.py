"""A PostgreSQL database, which several processes can share. Importing any of it needs the driver."""
