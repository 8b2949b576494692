"""The last games on this device, and stepping through one."""
