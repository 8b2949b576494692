"""What the teacher needs: class link, board text, print sheets and summaries."""
