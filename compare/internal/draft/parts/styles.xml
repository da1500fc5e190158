<w:styles xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">
<w:docDefaults>
  <w:rPrDefault><w:rPr>
    <w:rFonts w:ascii="Arial" w:hAnsi="Arial" w:cs="Arial"/><w:sz w:val="21"/><w:lang w:val="en-GB"/>
  </w:rPr></w:rPrDefault>
  <w:pPrDefault><w:pPr><w:spacing w:after="120" w:line="269" w:lineRule="auto"/></w:pPr></w:pPrDefault>
</w:docDefaults>
<w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/><w:qFormat/></w:style>
<w:style w:type="paragraph" w:styleId="Title"><w:name w:val="Title"/><w:basedOn w:val="Normal"/>
  <w:next w:val="Normal"/><w:qFormat/>
  <w:pPr><w:spacing w:after="160"/></w:pPr>
  <w:rPr><w:b/><w:sz w:val="48"/></w:rPr></w:style>
<w:style w:type="paragraph" w:styleId="Heading1"><w:name w:val="heading 1"/><w:basedOn w:val="Normal"/>
  <w:next w:val="Normal"/><w:qFormat/>
  <w:pPr><w:keepNext/><w:spacing w:before="320"/><w:outlineLvl w:val="0"/></w:pPr>
  <w:rPr><w:b/><w:color w:val="1F3B66"/><w:sz w:val="30"/></w:rPr></w:style>
<w:style w:type="paragraph" w:styleId="Heading2"><w:name w:val="heading 2"/><w:basedOn w:val="Normal"/>
  <w:next w:val="Normal"/><w:qFormat/>
  <w:pPr><w:keepNext/><w:spacing w:before="260" w:after="80"/><w:outlineLvl w:val="1"/></w:pPr>
  <w:rPr><w:b/><w:color w:val="1F3B66"/><w:sz w:val="24"/></w:rPr></w:style>
<w:style w:type="paragraph" w:styleId="Caption"><w:name w:val="caption"/><w:basedOn w:val="Normal"/>
  <w:next w:val="Normal"/><w:qFormat/>
  <w:pPr><w:jc w:val="center"/></w:pPr>
  <w:rPr><w:sz w:val="18"/></w:rPr></w:style>
<w:style w:type="paragraph" w:styleId="Question"><w:name w:val="Question"/><w:basedOn w:val="Normal"/>
  <w:next w:val="Normal"/><w:qFormat/>
  <w:pPr><w:keepNext/></w:pPr>
  <w:rPr><w:i/><w:color w:val="566079"/></w:rPr></w:style>
<w:style w:type="paragraph" w:styleId="Cell"><w:name w:val="Cell"/><w:basedOn w:val="Normal"/>
  <w:qFormat/>
  <w:pPr><w:spacing w:before="40" w:after="40" w:line="240" w:lineRule="auto"/></w:pPr>
  <w:rPr><w:sz w:val="18"/></w:rPr></w:style>
<w:style w:type="paragraph" w:styleId="CellHeading"><w:name w:val="Cell Heading"/><w:basedOn w:val="Cell"/>
  <w:qFormat/>
  <w:pPr><w:keepNext/></w:pPr>
  <w:rPr><w:b/></w:rPr></w:style>
<w:style w:type="paragraph" w:styleId="CellCode"><w:name w:val="Cell Code"/><w:basedOn w:val="Cell"/>
  <w:qFormat/>
  <w:pPr><w:spacing w:after="0"/></w:pPr>
  <w:rPr><w:rFonts w:ascii="Courier New" w:hAnsi="Courier New"/><w:noProof/><w:sz w:val="17"/></w:rPr></w:style>
<w:style w:type="paragraph" w:styleId="CellNote"><w:name w:val="Cell Note"/><w:basedOn w:val="Cell"/>
  <w:qFormat/>
  <w:pPr><w:spacing w:before="0"/></w:pPr>
  <w:rPr><w:noProof/><w:color w:val="566079"/><w:sz w:val="16"/></w:rPr></w:style>
<w:style w:type="paragraph" w:styleId="CellQuestion"><w:name w:val="Cell Question"/><w:basedOn w:val="Cell"/>
  <w:qFormat/>
  <w:rPr><w:i/><w:color w:val="566079"/></w:rPr></w:style>
<w:style w:type="table" w:styleId="Criteria"><w:name w:val="Criteria"/><w:tblPr>
  <w:tblBorders>
    <w:top w:val="single" w:sz="4" w:color="B8C0D0"/>
    <w:left w:val="single" w:sz="4" w:color="B8C0D0"/>
    <w:bottom w:val="single" w:sz="4" w:color="B8C0D0"/>
    <w:right w:val="single" w:sz="4" w:color="B8C0D0"/>
    <w:insideH w:val="single" w:sz="4" w:color="B8C0D0"/>
    <w:insideV w:val="single" w:sz="4" w:color="B8C0D0"/>
  </w:tblBorders>
  <w:tblCellMar><w:left w:w="90" w:type="dxa"/><w:right w:w="90" w:type="dxa"/></w:tblCellMar>
</w:tblPr></w:style>
</w:styles>
