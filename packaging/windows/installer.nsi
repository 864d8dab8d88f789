# Installs for one user, with no administrator. scripts/package-windows gives VERSION, STAGE and OUTPUT.
Unicode true
Target amd64-unicode
Name SknKit
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!include MUI2.nsh
!include FileFunc.nsh

!define CLASSES "Software\Classes"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\SknKit"
!define APP "$INSTDIR\sknkit-gui.exe"

InstallDir "$LOCALAPPDATA\Programs\SknKit"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!define MUI_ICON "..\..\data\icon\sknkit.ico"
!define MUI_UNICON "..\..\data\icon\sknkit.ico"
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_FINISHPAGE_RUN "${APP}"
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE SimpChinese

# The German and the Chinese are model-translated.
!macro Text name english german chinese
    LangString ${name} ${LANG_ENGLISH} "${english}"
    LangString ${name} ${LANG_GERMAN} "${german}"
    LangString ${name} ${LANG_SIMPCHINESE} "${chinese}"
!macroend
!insertmacro Text OpenFiles "Open .skn, .sok, .xsb and .slc files" ".skn-, .sok-, .xsb- und .slc-Dateien öffnen" "打开 .skn、.sok、.xsb 和 .slc 文件"
!insertmacro Text Skin "Sokoban skin" "Sokoban-Skin" "推箱子皮肤"
!insertmacro Text Levels "Sokoban levels" "Sokoban-Level" "推箱子关卡"
!insertmacro Text Running "SknKit is running. Close it first." "SknKit läuft noch. Schließe es zuerst." "SknKit 正在运行，请先将其关闭。"

# A running program cannot be replaced or removed, and half of the work would be worse than none.
!macro WaitForProgram file
    ${DoWhile} ${FileExists} "${file}"
        ClearErrors
        FileOpen $0 "${file}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION $(Running) /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend

!macro AddFileType type description editor
    WriteRegStr HKCU "${CLASSES}\${type}" "" "${description}"
    WriteRegStr HKCU "${CLASSES}\${type}\DefaultIcon" "" "${APP},0"
    WriteRegStr HKCU "${CLASSES}\${type}\shell\open\command" "" '"${APP}" "%1"'
    WriteRegStr HKCU "${CLASSES}\${type}\shell\edit\command" "" '"${APP}" ${editor} "%1"'
!macroend

# An extension that another Sokoban program opens stays with it, and we appear under "Open with".
!macro AddExtension extension type
    WriteRegStr HKCU "${CLASSES}\${extension}\OpenWithProgids" "${type}" ""
    ReadRegStr $0 HKCU "${CLASSES}\${extension}" ""
    ReadRegStr $1 HKLM "${CLASSES}\${extension}" ""
    ${If} "$0$1" == ""
        WriteRegStr HKCU "${CLASSES}\${extension}" "" "${type}"
    ${EndIf}
!macroend

!macro RemoveExtension extension type
    DeleteRegValue HKCU "${CLASSES}\${extension}\OpenWithProgids" "${type}"
    ReadRegStr $0 HKCU "${CLASSES}\${extension}" ""
    ${If} $0 == "${type}"
        DeleteRegValue HKCU "${CLASSES}\${extension}" ""
    ${EndIf}
    DeleteRegKey /ifempty HKCU "${CLASSES}\${extension}\OpenWithProgids"
    DeleteRegKey /ifempty HKCU "${CLASSES}\${extension}"
!macroend

!macro ForExtensions action
    !insertmacro ${action} .skn SknKit.Skin
    !insertmacro ${action} .sok SknKit.Levels
    !insertmacro ${action} .xsb SknKit.Levels
    !insertmacro ${action} .slc SknKit.Levels
    ${RefreshShellIcons}
!macroend

Section SknKit
    SectionIn RO
    !insertmacro WaitForProgram "${APP}"
    !insertmacro WaitForProgram "$INSTDIR\sknkit.exe"
    # Only an earlier version's own uninstaller knows which files are its own.
    ReadRegStr $0 HKCU "${ENTRY}" InstallLocation
    ${If} $0 == $INSTDIR
        ExecWait '"$INSTDIR\uninstall-sknkit.exe" /S _?=$INSTDIR'
    ${EndIf}
    SetOutPath $INSTDIR
    File /r "${STAGE}\*"
    WriteUninstaller "$INSTDIR\uninstall-sknkit.exe"

    SetOutPath $DOCUMENTS
    CreateDirectory "$SMPROGRAMS\SknKit"
    CreateShortcut "$SMPROGRAMS\SknKit\SknKit.lnk" "${APP}"
    CreateShortcut "$SMPROGRAMS\SknKit\SknKit Level Editor.lnk" "${APP}" edit
    CreateShortcut "$SMPROGRAMS\SknKit\SknKit Skin Studio.lnk" "${APP}" studio

    WriteRegStr HKCU "${ENTRY}" DisplayName SknKit
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "${APP}"
    WriteRegStr HKCU "${ENTRY}" Publisher "The SknKit authors"
    WriteRegStr HKCU "${ENTRY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall-sknkit.exe"'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section $(OpenFiles)
    !insertmacro AddFileType SknKit.Skin $(Skin) studio
    !insertmacro AddFileType SknKit.Levels $(Levels) edit
    !insertmacro ForExtensions AddExtension
SectionEnd

# Solutions, settings and installed skins are under %APPDATA%, which this leaves alone.
Section Uninstall
    !insertmacro WaitForProgram "${APP}"
    !insertmacro WaitForProgram "$INSTDIR\sknkit.exe"
    !include "${STAGE}\..\removals.nsh"
    Delete "$INSTDIR\uninstall-sknkit.exe"
    RMDir $INSTDIR

    Delete "$SMPROGRAMS\SknKit\SknKit.lnk"
    Delete "$SMPROGRAMS\SknKit\SknKit Level Editor.lnk"
    Delete "$SMPROGRAMS\SknKit\SknKit Skin Studio.lnk"
    RMDir "$SMPROGRAMS\SknKit"

    DeleteRegKey HKCU "${CLASSES}\SknKit.Skin"
    DeleteRegKey HKCU "${CLASSES}\SknKit.Levels"
    !insertmacro ForExtensions RemoveExtension
    DeleteRegKey HKCU "${ENTRY}"
SectionEnd
