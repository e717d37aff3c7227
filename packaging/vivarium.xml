<?xml version="1.0" encoding="UTF-8"?>
<!-- Other programs use .rle, .lif and .mc too, so the contents decide. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-life-rle">
    <comment>Life pattern (RLE)</comment>
    <sub-class-of type="text/plain"/>
    <generic-icon name="vivarium"/>
    <glob pattern="*.rle"/>
    <magic priority="30">
      <match type="string" offset="0" value="#CXRLE"/>
      <match type="string" offset="0" value="#N "/>
      <match type="string" offset="0" value="#C "/>
      <match type="string" offset="0" value="x = "/>
    </magic>
  </mime-type>
  <mime-type type="application/x-life-plaintext">
    <comment>Life pattern (plaintext)</comment>
    <sub-class-of type="text/plain"/>
    <generic-icon name="vivarium"/>
    <glob pattern="*.cells"/>
    <magic>
      <match type="string" offset="0" value="!Name:"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-life">
    <comment>Life pattern (Life 1.05 or 1.06)</comment>
    <sub-class-of type="text/plain"/>
    <generic-icon name="vivarium"/>
    <glob pattern="*.lif"/>
    <glob pattern="*.life"/>
    <magic>
      <match type="string" offset="0" value="#Life 1.0"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-life-macrocell">
    <comment>Life pattern (macrocell)</comment>
    <sub-class-of type="text/plain"/>
    <generic-icon name="vivarium"/>
    <glob pattern="*.mc"/>
    <magic>
      <match type="string" offset="0" value="[M2]"/>
    </magic>
  </mime-type>
</mime-info>
