"""The search: many cases at a time, guided by what the engine sees. It finds suspects, and `Job` judges them."""
