"""What this device keeps, in the browser's two stores."""
