"""Many cases: a job, and how its cases are swept, shared out, added up and shrunk."""
