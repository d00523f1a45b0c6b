<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-arcwright-scene">
    <comment>Arcwright scene or preset</comment>
    <sub-class-of type="application/json"/>
    <icon name="arcwright"/>
    <glob pattern="*.arc.json" weight="60"/>
  </mime-type>
  <mime-type type="application/x-tacview-acmi">
    <comment>Tacview flight recording</comment>
    <glob pattern="*.acmi"/>
  </mime-type>
  <mime-type type="application/x-igc">
    <comment>IGC flight log</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.igc"/>
  </mime-type>
</mime-info>
