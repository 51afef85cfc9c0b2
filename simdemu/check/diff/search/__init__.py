"""Many cases at a time, guided by what the engine sees. The search finds suspects, and `Job` judges them."""
