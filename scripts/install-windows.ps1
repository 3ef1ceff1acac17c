# Installs or updates Tablée for the current user. Installer-Windows.cmd starts it.
# Written for Windows PowerShell 5.1, which needs this file's BOM to read its accents.

Set-StrictMode -Version 2
$ErrorActionPreference = 'Stop'

$UvUrl = 'https://files.pythonhosted.org/packages/c6/3b/0c1e2fe29bb0d87f6ba80b278c70f1d6b773646b548c56e8c99c5e48ac4c/uv-0.13.15-py3-none-win_amd64.whl'
$UvSha256 = '6183584b554ee33119f58fde4fb7b30bbabc31515a8b4f6bcc7933dc9810c97b'
# This uv knows this Python's checksum: change the two together.
# x64 even on ARM, where Windows 11 emulates it, because pygame has no ARM wheel.
$PythonBuild = 'cpython-3.13.18-windows-x86_64-none'

$Source = [IO.Path]::GetDirectoryName($PSScriptRoot)
# Not LOCALAPPDATA\tablee, which holds the saved games.
$Target = [IO.Path]::Combine($env:LOCALAPPDATA, 'Programs', 'Tablee')
$Log = [IO.Path]::Combine($Target, 'install.log')
$Language = 'en'
$Voice = $null

$Messages = @{
    fr = @{
        start = "Installation de Tablée. Cela peut prendre quelques minutes."
        uv = "Étape 1 sur 4 : téléchargement de l'outil d'installation."
        python = "Étape 2 sur 4 : téléchargement de Python."
        game = "Étape 3 sur 4 : installation du jeu."
        shortcut = "Étape 4 sur 4 : ajout au menu Démarrer."
        working = "L'installation continue."
        done = "C'est prêt. La prochaine fois, cherchez Tablée dans le menu Démarrer. Le jeu démarre."
        incomplete = "Il manque des fichiers. Extrayez tout le fichier zip, puis recommencez."
        unsupported = "Tablée demande Windows 10 ou 11 en 64 bits, ou Windows 11 sur ARM."
        running = "Tablée est ouvert. Quittez le jeu, puis recommencez."
        busy = "Une autre installation est en cours. Attendez qu'elle finisse."
        network = "Téléchargement impossible. Vérifiez la connexion à Internet, puis recommencez."
        damaged = "Le fichier téléchargé n'est pas celui attendu. Recommencez plus tard."
        disk = "Le disque est plein. Libérez de la place, puis recommencez."
        failed = "L'installation a échoué : {0}"
        details = "Détails dans {0}"
        close = "Appuyez sur Entrée pour fermer."
    }
    en = @{
        start = "Installing Tablée. This can take a few minutes."
        uv = "Step 1 of 4: downloading the installation tool."
        python = "Step 2 of 4: downloading Python."
        game = "Step 3 of 4: installing the game."
        shortcut = "Step 4 of 4: adding it to the Start menu."
        working = "Still installing."
        done = "Ready. Next time, look for Tablée in the Start menu. The game is starting."
        incomplete = "Some files are missing. Extract the whole zip file, then try again."
        unsupported = "Tablée needs 64-bit Windows 10 or 11, or Windows 11 on ARM."
        running = "Tablée is open. Quit the game, then try again."
        busy = "Another installation is under way. Wait for it to finish."
        network = "The download failed. Check the Internet connection, then try again."
        damaged = "The downloaded file is not the expected one. Try again later."
        disk = "The disk is full. Free some space, then try again."
        failed = "The installation failed: {0}"
        details = "Details are in {0}"
        close = "Press Enter to close."
    }
}

function Get-Text($Key, $Value = '') {
    $Messages[$Language][$Key] -f $Value
}

function Write-Line($Line) {
    Write-Host $Line
    if ($Voice) {
        # With no sound card Speak throws, and the installation must go on.
        try { $Voice.Speak($Line) } catch { $script:Voice = $null }
    }
}

function Write-Log($Text) {
    [IO.File]::AppendAllText($Log, "$Text`r`n")
}

# ApplicationException marks a failure that is already in words for the player.
function Stop-Install($Key, $Value = '') {
    throw [ApplicationException]::new((Get-Text $Key $Value))
}

function Test-ScreenReader {
    # By process: Narrator leaves the system's screen-reader flag off, other programs leave it on.
    $readers = 'nvda', 'jfw', 'narrator', 'snova', 'zt', 'zdsrmain'
    [bool](Get-Process | Where-Object { $readers -contains $_.ProcessName })
}

function New-Voice {
    if (Test-ScreenReader) { return $null }
    try {
        Add-Type -AssemblyName System.Speech
        $speaker = New-Object System.Speech.Synthesis.SpeechSynthesizer
        $match = $speaker.GetInstalledVoices() |
            Where-Object { $_.Enabled -and $_.VoiceInfo.Culture.TwoLetterISOLanguageName -eq $Language } |
            Select-Object -First 1
        if ($match) { $speaker.SelectVoice($match.VoiceInfo.Name) }
        $speaker
    } catch {
        $null
    }
}

function Assert-CanInstall {
    if (-not [IO.File]::Exists([IO.Path]::Combine($Source, 'pyproject.toml'))) { Stop-Install incomplete }
    $windows = [Environment]::OSVersion.Version
    $arm = $env:PROCESSOR_ARCHITECTURE, $env:PROCESSOR_ARCHITEW6432 -contains 'ARM64'
    $firstWindows11Build = 22000
    if (-not [Environment]::Is64BitOperatingSystem -or $windows.Major -lt 10 -or
        ($arm -and $windows.Build -lt $firstWindows11Build)) {
        Stop-Install unsupported
    }
}

function Assert-GameClosed {
    $inside = $Target + [IO.Path]::DirectorySeparatorChar
    $open = Get-Process | Where-Object {
        $_.ProcessName -like 'python*' -and "$($_.Path)".StartsWith($inside, [StringComparison]::OrdinalIgnoreCase)
    }
    if ($open) { Stop-Install running }
}

function Open-Lock {
    [void][IO.Directory]::CreateDirectory($Target)
    try {
        [IO.File]::Open([IO.Path]::Combine($Target, 'install.lock'), 'OpenOrCreate', 'Write', 'None')
    } catch [IO.IOException] {
        Stop-Install busy
    }
}

function Remove-Folder($Path) {
    if ([IO.Directory]::Exists($Path)) { Remove-Item -LiteralPath $Path -Recurse -Force }
}

function Move-Folder($From, $To) {
    # An antivirus can hold new files open for a moment.
    foreach ($attempt in 1..9) {
        try { [IO.Directory]::Move($From, $To); return } catch { Start-Sleep -Seconds 1 }
    }
    [IO.Directory]::Move($From, $To)
}

# Not the call operator: under it, 5.1 turns any line on standard error into a failure.
function Invoke-Program($Path, $Arguments) {
    $start = [Diagnostics.ProcessStartInfo]::new($Path)
    $start.Arguments = ($Arguments | ForEach-Object { '"' + $_ + '"' }) -join ' '
    $start.WorkingDirectory = $Source
    $start.UseShellExecute = $false
    $start.RedirectStandardOutput = $start.RedirectStandardError = $true
    $start.StandardOutputEncoding = $start.StandardErrorEncoding = [Text.Encoding]::UTF8
    $process = [Diagnostics.Process]::Start($start)
    $output = $process.StandardOutput.ReadToEndAsync()
    $errors = $process.StandardError.ReadToEndAsync()
    while (-not $process.WaitForExit(30000)) { Write-Line (Get-Text working) }
    $printed = $output.Result + $errors.Result
    Write-Log "$Path $($start.Arguments)`r`n$printed"
    @{ Succeeded = $process.ExitCode -eq 0; Printed = $printed }
}

function Stop-WithCause($Printed) {
    if ($Printed -match 'os error 112\b') { Stop-Install disk }
    if ($Printed -match 'error sending request|Failed to (fetch|download)|dns error|timed out') {
        Stop-Install network
    }
    $lines = @($Printed -split '\r?\n' | Where-Object { $_.Trim() })
    $causes = @($lines -match 'error:') + @($lines | Select-Object -Last 1)
    Stop-Install failed ($causes | Select-Object -First 1)
}

function Invoke-Step($Path, $Arguments) {
    $result = Invoke-Program $Path $Arguments
    if (-not $result.Succeeded) { Stop-WithCause $result.Printed }
}

function Get-CheckedDownload($Url, $Sha256) {
    # Early Windows 10 does not offer TLS 1.2 unless asked. 0 leaves the choice to the system.
    if ([int][Net.ServicePointManager]::SecurityProtocol -ne 0) {
        [Net.ServicePointManager]::SecurityProtocol = 'Tls12'
    }
    try {
        $download = [Net.WebClient]::new().DownloadDataTaskAsync($Url)
        $waits = 0
        while (-not $download.Wait(30000)) {
            if (++$waits -eq 40) { throw 'No answer in twenty minutes.' }
            Write-Line (Get-Text working)
        }
    } catch {
        Write-Log $_.Exception
        Stop-Install network
    }
    $hash = [Security.Cryptography.SHA256]::Create().ComputeHash($download.Result)
    if ([BitConverter]::ToString($hash).Replace('-', '') -ne $Sha256) { Stop-Install damaged }
    [IO.MemoryStream]::new($download.Result)
}

function Install-Uv {
    Add-Type -AssemblyName System.IO.Compression, System.IO.Compression.FileSystem
    $wheel = [IO.Compression.ZipArchive]::new((Get-CheckedDownload $UvUrl $UvSha256))
    $entry = $wheel.Entries | Where-Object { $_.Name -eq 'uv.exe' }
    $uv = [IO.Path]::Combine($Target, 'uv.exe')
    [IO.Compression.ZipFileExtensions]::ExtractToFile($entry, $uv, $true)
    $uv
}

function Install-Python($Uv) {
    $folder = [IO.Path]::Combine($Target, 'python')
    $python = [IO.Path]::Combine($folder, $PythonBuild, 'python.exe')
    $result = Invoke-Program $Uv @(
        'python', 'install', $PythonBuild, '--install-dir', $folder, '--no-bin', '--no-registry',
        '--no-config', '--no-cache', '--system-certs')
    # Beside OneDrive, uv can fail on a last link that we do not use, so judge by the result.
    if (-not [IO.File]::Exists($python)) { Stop-WithCause $result.Printed }
    $python
}

# Built aside, so that a failed update leaves the installed game as it was.
function Install-Game($Uv, $Python) {
    $new = [IO.Path]::Combine($Target, 'app-new')
    Remove-Folder $new
    # Not "uv venv", whose pythonw.exe has been known to open a console window.
    Invoke-Step $Python @('-I', '-m', 'venv', '--without-pip', $new)
    $newPython = [IO.Path]::Combine($new, 'Scripts', 'python.exe')
    Invoke-Step $Uv @(
        'pip', 'install', '.', '--python', $newPython, '--compile-bytecode', '--link-mode', 'copy',
        '--no-config', '--no-cache', '--system-certs')
    # Lets the game speak through a screen reader. It plays without, so a failure is only logged.
    [void](Invoke-Program $Uv @(
        'pip', 'install', 'prismatoid>=0.18', '--python', $newPython, '--link-mode', 'copy',
        '--no-config', '--no-cache', '--system-certs'))
    Invoke-Step $newPython @('-I', '-c', 'import numpy, pygame, soundfile, tablee')
    Switch-Game $new
}

function Switch-Game($New) {
    $app = [IO.Path]::Combine($Target, 'app')
    $old = [IO.Path]::Combine($Target, 'app-old')
    Assert-GameClosed
    Remove-Folder $old
    if ([IO.Directory]::Exists($app)) { Move-Folder $app $old }
    try {
        Move-Folder $New $app
    } catch {
        if ([IO.Directory]::Exists($old)) { Move-Folder $old $app }
        throw
    }
    try { Remove-Folder $old } catch { Write-Log $_ }
    [IO.Path]::Combine($app, 'Scripts', 'pythonw.exe')
}

function Add-Shortcut($Pythonw) {
    $menu = [Environment]::GetFolderPath('Programs', 'Create')
    $name = 'Tablée.lnk'
    $path = [IO.Path]::Combine($menu, $name)
    $both = $path + $Pythonw
    $codePage = [Text.Encoding]::Default
    # WScript.Shell, the usual way, mangles letters outside the system's code page.
    $usualWay = $codePage.GetString($codePage.GetBytes($both)) -ceq $both
    if ($usualWay) {
        $link = (New-Object -ComObject WScript.Shell).CreateShortcut($path)
        $link.TargetPath = "$Pythonw"
    } else {
        [IO.File]::WriteAllBytes($path, [byte[]]@())
        $link = (New-Object -ComObject Shell.Application).NameSpace($menu).ParseName($name).GetLink
        $link.Path = "$Pythonw"
    }
    $link.Arguments = '-m tablee'
    $link.WorkingDirectory = $Target
    if ($usualWay) { $link.Save() } else { $link.Save($path) }
}

function Start-Game($Pythonw) {
    $start = [Diagnostics.ProcessStartInfo]::new($Pythonw, '-m tablee')
    $start.WorkingDirectory = $Target
    [void][Diagnostics.Process]::Start($start)
}

function Install-Tablee {
    Write-Line (Get-Text start)
    Assert-CanInstall
    $lock = Open-Lock
    try {
        [IO.File]::Delete($Log)
        Assert-GameClosed
        Write-Line (Get-Text uv)
        $uv = Install-Uv
        Write-Line (Get-Text python)
        $python = Install-Python $uv
        Write-Line (Get-Text game)
        $pythonw = Install-Game $uv $python
        Write-Line (Get-Text shortcut)
        Add-Shortcut $pythonw
    } finally {
        $lock.Dispose()
    }
    Write-Line (Get-Text done)
    # A screen reader stops reading this window as soon as the game takes the focus.
    if (-not $Voice) { Start-Sleep -Seconds 5 }
    Start-Game $pythonw
}

function Show-Failure($Failure) {
    $cause = $Failure.Exception.GetBaseException()
    $diskFull = 0x80070070
    if ($cause.GetType() -eq [ApplicationException]) {
        Write-Line $cause.Message
    } elseif ($cause.HResult -eq $diskFull) {
        Write-Line (Get-Text disk)
    } else {
        Write-Line (Get-Text failed $cause.Message)
    }
    # Written but not spoken: a path is long to hear.
    if ([IO.File]::Exists($Log)) { Write-Host (Get-Text details $Log) }
    Write-Line (Get-Text close)
    [void](Read-Host)
}

function Invoke-Installer {
    if ((Get-UICulture).TwoLetterISOLanguageName -eq 'fr') { $script:Language = 'fr' }
    $script:Voice = New-Voice
    try {
        Install-Tablee
    } catch {
        Show-Failure $_
        exit 2
    }
    exit 0
}

# Dot-sourcing only defines the functions, so that they can be tried one by one.
if ($MyInvocation.InvocationName -ne '.') { Invoke-Installer }
