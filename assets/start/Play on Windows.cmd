@echo off
rem Opens Blackjack Duel. With delayed expansion off, a "!" in a folder's name stays a "!".
setlocal DisableDelayedExpansion

set "script=%~dp0start.py"
for /d %%F in ("%~dp0blackjack-duel*") do if exist "%%~F\assets\start\start.py" set "script=%%~F\assets\start\start.py"
set "problem=The rest of the game is missing. Unpack the whole zip: right-click it, and choose Extract All. Then open this file there."
if not exist "%script%" goto fail

rem Each name is tried out, because Windows has a "python" that only points to its Store.
set "problem=Blackjack Duel needs Python. Get it from https://www.python.org/downloads/ and try again."
for %%P in (py python python3) do (
    set "python=%%P"
    call %%P -I -S -c "" >nul 2>nul && goto play
)

:fail
echo %problem%
pause
exit /b 1

:play
%python% "%script%" %*
