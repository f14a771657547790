@echo off
rem Runs the petrichor command, from the zip or from a clone, which is built first when its sources are newer.
rem JAVA_OPTS goes to the JVM. No path stands inside brackets, which one such as "Program Files (x86)" would close.
setlocal DisableDelayedExpansion
set "PETRICHOR_ROOT=%~dp0"
rem Java loses what the ANSI code page lacks from its command line. So it gets folders by their short names, and the
rem arguments through the environment.
set "SHORT_ROOT=%~sdp0"
set PETRICHOR_ARGUMENTS=%*
set "BUILT=%SHORT_ROOT%"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"

"%JAVA%" "@%SHORT_ROOT%scripts\java.options" -version >nul 2>&1
if errorlevel 1 goto noJava
if not exist "%PETRICHOR_ROOT%pom.xml" goto run

set "BUILT=%SHORT_ROOT%petrichor-workshop\target\quick\"
if not exist "%BUILT%built" goto build
powershell -NoProfile -Command "Set-Location -LiteralPath $env:PETRICHOR_ROOT; $built = (Get-Item petrichor-workshop\target\quick\built).LastWriteTime; $sources = @(Get-Item pom.xml, petrichor-*\pom.xml) + @(Get-Item petrichor-*\src\main | Get-ChildItem -Recurse); if ($sources | Where-Object LastWriteTime -gt $built) { exit 1 }"
if not errorlevel 1 goto run

:build
echo petrichor: building 1>&2
if exist "%BUILT%lib" rmdir /s /q "%BUILT%lib"
call mvn -B -q -f "%SHORT_ROOT%pom.xml" -Dquick -Dmaven.test.skip -pl petrichor-workshop -am package 1>&2
if errorlevel 1 goto notBuilt
echo built> "%BUILT%built"

:run
"%JAVA%" "@%SHORT_ROOT%scripts\java.options" %JAVA_OPTS% -cp "%BUILT%petrichor-workshop.jar;%BUILT%lib\*" dev.petrichor.workshop.cli.Petrichor
exit /b %errorlevel%

:noJava
echo petrichor: Java 17 or newer is needed; install it, or set JAVA_HOME 1>&2
exit /b 1

:notBuilt
echo petrichor: the build failed; it needs Maven on the PATH 1>&2
exit /b 1
