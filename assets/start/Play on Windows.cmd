@echo off
rem Opens Blackjack Duel. Delayed expansion is off, as it would spoil some folders' names.
setlocal DisableDelayedExpansion

rem Wine drops a percent sign from this path, but a double click starts in the same folder.
set "here=%~dp0"
if not exist "%here%" set "here=.\"
set "script=start.py"
pushd "%here%"
for /d %%F in (blackjack-duel*) do if exist "%%F\assets\start\start.py" set "script=%%F\assets\start\start.py"
popd
set "script=%here%%script%"
set "problem=The rest of the game is missing. Unpack the whole zip: right-click it, and choose Extract All. Then open this file there."
if not exist "%script%" goto fail

rem Each name is tried out, because Windows has a "python" that only points to its Store.
set "python=py"
call py --version >nul 2>nul
if not errorlevel 1 goto play
set "python=python"
call python -I --version >nul 2>nul
if not errorlevel 1 goto play
set "problem=Blackjack Duel needs Python. Get it from https://www.python.org/downloads/ and try again."

:fail
echo %problem%
pause
exit /b 1

:play
%python% "%script%" %*
