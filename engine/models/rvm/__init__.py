"""The relevance vector machine (Tipping 2001), for many classes."""
