<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sokoban-skin">
    <comment>Sokoban skin</comment>
    <sub-class-of type="text/plain"/>
    <icon name="sknkit"/>
    <glob pattern="*.skn"/>
  </mime-type>
  <mime-type type="application/x-sokoban-levels">
    <comment>Sokoban levels</comment>
    <sub-class-of type="text/plain"/>
    <icon name="sknkit"/>
    <glob pattern="*.sok"/>
    <glob pattern="*.xsb"/>
    <glob pattern="*.slc"/>
  </mime-type>
</mime-info>
