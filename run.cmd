@echo off
rem Double-clicked, this opens the club in the browser. With words, it does what ./run does.
setlocal
if not exist "%~dp0launch.py" goto zipped

rem A name alone proves nothing: Windows has a "python" that only opens its store.
set fits=-c "import sys; sys.exit(sys.version_info < (3, 11) or sys.maxsize < 2**32)"
set python="%~dp0.venv\Scripts\python.exe"
%python% %fits% <nul >nul 2>&1
if %errorlevel% equ 0 goto found
set python=py -3
%python% %fits% <nul >nul 2>&1
if %errorlevel% equ 0 goto found
set python=python
%python% %fits% <nul >nul 2>&1
if %errorlevel% equ 0 goto found

echo scorekeeper needs Python 3.11 or newer, in 64 bits. It is free. 1>&2
echo 1. Get it from https://www.python.org/downloads/ and install it. 1>&2
echo 2. Double-click run.cmd again. 1>&2
goto failed

:zipped
echo This file needs the rest of its folder. 1>&2
echo Right-click the ZIP file, choose "Extract All", and open run.cmd in the new folder. 1>&2
goto failed

:found
if "%~1"=="" goto clicked
%python% "%~dp0launch.py" %*
exit /b %errorlevel%

:clicked
title scorekeeper
%python% "%~dp0launch.py" serve --open
if %errorlevel% equ 0 exit /b 0

:failed
rem A double-clicked window would close before anybody could read it.
if "%~1"=="" pause
exit /b 1
