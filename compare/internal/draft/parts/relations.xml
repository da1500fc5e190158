<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
<Relationship Id="styles" Target="styles.xml"
  Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/styles"/>
<Relationship Id="settings" Target="settings.xml"
  Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/settings"/>
{{range .Figures}}<Relationship Id="diagram{{.Number}}" Target="media/diagram{{.Number}}.png"
  Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/image"/>
{{end}}</Relationships>
