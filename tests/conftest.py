from tresteg.cli.site import catalogues

# So that plain pytest works in a checkout that has not been built.
catalogues.compile_into_package()
