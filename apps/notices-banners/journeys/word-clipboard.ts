// Written after the markup that Word and WPS put on the clipboard.

export const PNG_HEX = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==',
  'base64',
).toString('hex');

const font = (text: string) =>
  `<span style='font-size:16.0pt;font-family:仿宋_GB2312;color:red'>${text}<span lang=EN-US><o:p></o:p></span></span>`;
const item = (marker: string, text: string) =>
  `<p class=MsoListParagraph style='margin-left:21.0pt;text-indent:-21.0pt;mso-list:l0 level1 lfo1'><![if !supportLists]><span
style='font-family:Wingdings'><span style='mso-list:Ignore'>${marker}<span style='font:7.0pt "Times New Roman"'>&nbsp;&nbsp;
</span></span></span><![endif]>${font(text)}</p>`;

export const WORD = {
  'text/plain': '会议安排',
  'text/html': `<html xmlns:o="urn:schemas-microsoft-com:office:office"><head><meta name=Generator content="Microsoft Word 15">
<link rel=File-List href="file:///C:/Temp/clip_filelist.xml"><!--[if gte mso 9]><xml><w:WordDocument><w:View>Normal</w:View></w:WordDocument></xml><![endif]-->
<style><!-- p.MsoNormal {margin:0cm;} --></style></head><body lang=ZH-CN><!--StartFragment-->
<h1 align=center style='text-align:center'><a name="_Toc1">${font('会议安排')}</a></h1>
<p class=MsoNormal><o:p>&nbsp;</o:p></p>
<p class=MsoNormal style='text-indent:32.0pt;mso-char-indent-count:2.0'>${font('请')}<b style='mso-bidi-font-weight:normal'>${font('准时')}</b><span
class=msoDel><del>不</del></span><span style='display:none;mso-hide:all'>内部口径</span>${font('参会。')}<span class=MsoCommentReference><a href="#_msocom_1">[审1]</a></span></p>
${item('一、', '报到')}
${item('l', '带证件')}
${item('l', '带材料')}
<table class=MsoTableGrid border=1 width=553 style='width:414.8pt'><tr><td width=277 colspan=2 style='background:#D9D9D9'><p class=MsoNormal>${font('日程')}</p></td></tr>
<tr><td><p class=MsoNormal>${font('上午')}</p></td><td><p class=MsoNormal><o:p>&nbsp;</o:p></p></td></tr></table>
<p class=MsoNormal><!--[if gte vml 1]><v:shape><v:imagedata src="file:///C:/Temp/clip_image001.png"/></v:shape><![endif]--><![if !vml]><img width=1 height=1 src="file:///C:/Temp/clip_image002.png"><![endif]></p>
<div style='mso-element:comment-list'><p class=MsoCommentText>这里再斟酌</p></div>
<!--EndFragment--></body></html>`,
  'text/rtf': `{\\rtf1{\\*\\shppict{\\pict\\pngblip{\\*\\blipuid 01}${PNG_HEX}}}{\\nonshppict{\\pict\\wmetafile8 0100}}}`,
};

export const WPS = {
  'text/plain': '特此通知。',
  'text/html': `<html><body><!--StartFragment--><p class=MsoNormal ><span style="mso-spacerun:'yes';font-family:宋体;mso-font-kerning:1.0000pt;" >&nbsp;&nbsp;&nbsp;&nbsp;<font face="宋体" >特此通知。</font></span><span><o:p></o:p></span></p><p class=MsoNormal style="mso-list:l0 level1 lfo1;" ><![if !supportLists]><span><span style='mso-list:Ignore;' >1.<span>&nbsp;</span></span></span><![endif]><span style="font-weight:bold;" >见<a href="https://www.example.com/a" >网站</a>和<a href="javascript:alert(1)">别处</a></span></p><p class=MsoNormal ><img src="file:///C:\\Temp\\ksohtml\\wps1.jpg" ><img src="https://pictures.example/a.png"></p><p class=MsoNormal align=right ><span>示例协会</span></p><!--EndFragment--></body></html>`,
};
