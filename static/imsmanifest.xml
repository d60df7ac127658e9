<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="petalogic" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="lesson">
    <organization identifier="lesson">
      <title>Petalogic</title>
      <item identifier="round" identifierref="game">
        <title>Petalogic</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="game" type="webcontent" adlcp:scormtype="sco" href="petalogic.html">
      <file href="petalogic.html"/>
    </resource>
  </resources>
</manifest>
