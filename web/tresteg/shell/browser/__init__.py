"""The platform as a browser gives it. Nothing else imports PyScript."""
