"""All the SQL. The rest of the bot reaches it through `store.Store`."""
