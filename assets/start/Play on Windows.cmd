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
set "advice=Part of the game is missing. Unpack the whole zip: right-click it, and choose Extract All. Then open the game there."
if not exist "%here%%script%" goto fail
rem Each Python is tried out, as one may only point to the Store. A failure's status can be negative.
set "usual=%LOCALAPPDATA%\blackjack-duel-program\python.txt"
if exist "%usual%" set /p usual=<"%usual%"
for %%P in ("%usual%" py python) do (
    set "python=%%~P"
    call "%%~P" -I -S -c "" <nul >nul 2>nul
    if errorlevel 0 if not errorlevel 1 goto play
)
set "advice=Blackjack Duel needs Python. Get it from https://www.python.org/downloads/ and try again."
goto fail
:play
"%python%" -E -s -S "%here%%script%" %*
for %%S in (0 2 130) do if %errorlevel% equ %%S exit /b %%S
set "advice=The game did not open. If the lines above do not say what to do, unpack the whole zip again, and open the game there."
:fail
echo %advice%
pause
exit /b 1
