<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"
  xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"
  xmlns:wp="http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing"
  xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main"
  xmlns:pic="http://schemas.openxmlformats.org/drawingml/2006/picture">
<w:body>
{{paragraph "Title" "Missile Command"}}
{{paragraph "Normal" (print "Project: " .Name)}}
{{paragraph "Normal" "Name: "}}
{{paragraph "Question" `This is a draft from missile-compare. The grade, the diagram and the places in the code
  come from your project: check them. The rest is yours to write. Delete the text in grey italics when you are done.`}}

{{paragraph "Heading1" "The grade aimed at"}}
{{if .Extras}}{{paragraph "Normal" (printf "%s: the base game, and these extras: %s." .Grade (join .Extras ", "))}}
{{else}}{{paragraph "Normal" "E: the base game."}}{{end}}

{{$isLandscape := false}}
{{range .Figures}}
  {{if ne .IsLandscape $isLandscape}}<w:p><w:pPr>{{template "section" $isLandscape}}</w:pPr></w:p>{{end}}
  {{$isLandscape = .IsLandscape}}
  {{if eq .Number 1}}{{paragraph "Heading1" "Class diagram"}}{{end}}
  {{template "picture" .}}
  {{paragraph "Caption" (printf "Figure %d. %s" .Number .Caption)}}
{{end}}
{{if $isLandscape}}<w:p><w:pPr>{{template "section" true}}</w:pPr></w:p>{{end}}

{{paragraph "Heading1" "How each criterion is met"}}
{{paragraph "Question" `In a sentence or two for each: what does your code do, and which class does it?
  "It is met" says nothing.`}}
{{range .Tables}}
{{paragraph "Heading2" (print .Heading)}}
<w:tbl>
  <w:tblPr><w:tblStyle w:val="Criteria"/><w:tblW w:w="9638" w:type="dxa"/><w:tblLayout w:type="fixed"/></w:tblPr>
  <w:tblGrid><w:gridCol w:w="600"/><w:gridCol w:w="2400"/><w:gridCol w:w="2800"/><w:gridCol w:w="3838"/></w:tblGrid>
  <w:tr><w:trPr><w:tblHeader/></w:trPr>
    <w:tc>{{template "width" 600}}{{paragraph "CellHeading" "ID"}}</w:tc>
    <w:tc>{{template "width" 2400}}{{paragraph "CellHeading" "Criterion"}}</w:tc>
    <w:tc>{{template "width" 2800}}{{paragraph "CellHeading" "Where in the code"}}</w:tc>
    <w:tc>{{template "width" 3838}}{{paragraph "CellHeading" "How it is met"}}</w:tc>
  </w:tr>
  {{range .Rows}}<w:tr><w:trPr><w:cantSplit/></w:trPr>
    <w:tc>{{template "width" 600}}{{paragraph "Cell" .ID}}</w:tc>
    <w:tc>{{template "width" 2400}}{{paragraph "Cell" .Text}}</w:tc>
    <w:tc>{{template "width" 2800}}
      {{range .Places}}{{with .Name}}{{paragraph "CellCode" .}}{{end}}{{paragraph "CellNote" .Line}}
      {{else}}{{paragraph "CellQuestion" .Note}}{{end}}</w:tc>
    <w:tc>{{template "width" 3838}}{{paragraph "Cell" ""}}</w:tc>
  </w:tr>{{end}}
</w:tbl>
{{end}}

{{paragraph "Heading1" "Reflections"}}
{{paragraph "Heading2" "Pros of the design"}}
{{paragraph "Question" `Which change was easy because of your classes?
  What would you have to touch to add a third kind of projectile?`}}<w:p/>
{{paragraph "Heading2" "Cons of the design"}}
{{paragraph "Question" "Which class knows or does too much? Where does one change force several others?"}}<w:p/>
{{paragraph "Heading2" "What I learned"}}
{{paragraph "Question" "Which bug took longest to find, and what did it teach you?"}}<w:p/>
{{paragraph "Heading2" "What I would do differently"}}
{{paragraph "Question" "If you began again tomorrow, what would you decide first?"}}<w:p/>
{{paragraph "Heading1" "Sources"}}
{{paragraph "Question" `What comes from the starter, and what from a guide, a tool or another person?
  Whose is the font?`}}<w:p/>
{{template "section" false}}
</w:body>
</w:document>

{{- define "width"}}<w:tcPr><w:tcW w:w="{{.}}" w:type="dxa"/></w:tcPr>{{end}}

{{- define "section"}}<w:sectPr>
  {{if .}}<w:pgSz w:w="16838" w:h="11906" w:orient="landscape"/>{{else}}<w:pgSz w:w="11906" w:h="16838"/>{{end}}
  <w:pgMar w:top="1134" w:right="1134" w:bottom="1134" w:left="1134" w:header="567" w:footer="567" w:gutter="0"/>
</w:sectPr>{{end}}

{{- define "picture"}}<w:p>
<w:pPr><w:keepNext/><w:spacing w:after="40" w:line="240" w:lineRule="auto"/><w:jc w:val="center"/></w:pPr>
<w:r><w:drawing><wp:inline>
  <wp:extent cx="{{.Width}}" cy="{{.Height}}"/>
  <wp:docPr id="{{.Number}}" name="Figure {{.Number}}" descr="Class diagram"/>
  <a:graphic><a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/picture"><pic:pic>
    <pic:nvPicPr><pic:cNvPr id="{{.Number}}" name="diagram{{.Number}}.png"/><pic:cNvPicPr/></pic:nvPicPr>
    <pic:blipFill><a:blip r:embed="diagram{{.Number}}"/><a:stretch><a:fillRect/></a:stretch></pic:blipFill>
    <pic:spPr>
      <a:xfrm><a:off x="0" y="0"/><a:ext cx="{{.Width}}" cy="{{.Height}}"/></a:xfrm>
      <a:prstGeom prst="rect"><a:avLst/></a:prstGeom>
    </pic:spPr>
  </pic:pic></a:graphicData></a:graphic>
</wp:inline></w:drawing></w:r></w:p>{{end}}
