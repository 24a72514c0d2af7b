<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-boneless-project">
    <comment>Boneless project</comment>
    <sub-class-of type="application/json"/>
    <icon name="boneless"/>
    <glob pattern="*.boneless"/>
  </mime-type>
</mime-info>
