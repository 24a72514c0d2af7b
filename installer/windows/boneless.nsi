; makensis -DVERSION=1.2.3 -DTREE=FOLDER -DOUTPUT=FILE boneless.nsi, where FOLDER is what "cmake --install" made.
; It installs for the current user alone, and so needs no administrator.

!ifdef TARGET
  Target "${TARGET}"
!endif
!include MUI2.nsh
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Boneless"
!define EDITOR "$INSTDIR\bin\boneless-editor.exe"

Name "Boneless ${VERSION}"
OutFile "${OUTPUT}"
Unicode true
RequestExecutionLevel user
SetCompressor /SOLID lzma
InstallDir "$LOCALAPPDATA\Programs\Boneless"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!define MUI_ICON boneless.ico
!define MUI_FINISHPAGE_RUN "${EDITOR}"
!insertmacro MUI_PAGE_LICENSE "${TREE}/share/doc/boneless/LICENSE"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

!macro TellExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
  SetOutPath "$INSTDIR"
  File /r "${TREE}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Boneless.lnk" "${EDITOR}"
  WriteRegStr HKCU "Software\Classes\.boneless" "" Boneless.Project
  WriteRegStr HKCU "Software\Classes\Boneless.Project" "" "Boneless project"
  WriteRegStr HKCU "Software\Classes\Boneless.Project\DefaultIcon" "" "${EDITOR},0"
  WriteRegStr HKCU "Software\Classes\Boneless.Project\shell\open\command" "" '"${EDITOR}" "%1"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Boneless
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${EDITOR}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  !insertmacro TellExplorer
SectionEnd

; It removes only the files that it installed, since the user may have chosen a folder that holds others.
Section Uninstall
  !include "${TREE}.nsh"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Boneless.lnk"
  DeleteRegKey HKCU "Software\Classes\.boneless"
  DeleteRegKey HKCU "Software\Classes\Boneless.Project"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  !insertmacro TellExplorer
SectionEnd
