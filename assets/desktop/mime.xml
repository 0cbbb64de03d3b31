<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-quadrille">
    <comment>Quadrille saved game</comment>
    <sub-class-of type="application/json"/>
    <icon name="quadrille"/>
    <glob pattern="*.quadrille"/>
    <magic>
      <match type="string" offset="0" value='{"format":"quadrille",'/>
    </magic>
  </mime-type>
  <mime-type type="text/x-karel">
    <comment>Karel program</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.k" weight="40"/>
  </mime-type>
</mime-info>
