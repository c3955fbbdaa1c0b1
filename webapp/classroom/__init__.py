"""What a teacher needs beside the course."""
