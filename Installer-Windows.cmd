@echo off
rem Open this file to install or update the game. Keep it in UTF-8 without a BOM, with
rem accents only below the last label: cmd.exe loses its place when it jumps over them.
setlocal DisableDelayedExpansion
title Tablee
if not exist "%~dp0scripts\install-windows.ps1" goto explain

rem A module path inherited from PowerShell 7 breaks Windows PowerShell.
set "PSModulePath="
"%SystemRoot%\System32\WindowsPowerShell\v1.0\powershell.exe" -NoLogo -NoProfile -ExecutionPolicy Bypass -File "%~dp0scripts\install-windows.ps1"
if "%errorlevel%"=="0" exit /b 0
rem 2 means that the script has told the cause and waited.
if "%errorlevel%"=="2" exit /b 1

:explain
chcp 65001 >nul
if exist "%~dp0scripts\install-windows.ps1" (
    echo Windows n'a pas laissé PowerShell faire l'installation. Demandez à la personne qui gère cet ordinateur.
    echo Windows did not let PowerShell run the installation. Ask whoever manages this computer.
) else (
    echo Il faut d'abord extraire le fichier zip. Sélectionnez-le, faites Majuscule F10, puis Extraire tout.
    echo Ouvrez ensuite Installer-Windows dans le nouveau dossier.
    echo The zip file must be extracted first. Select it, press Shift F10, then Extract All.
    echo Then open Installer-Windows in the new folder.
)
echo Une touche pour fermer. Press any key to close.
pause >nul
exit /b 1
