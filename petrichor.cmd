@echo off
rem Builds the petrichor command when its sources are newer, then runs it. JAVA_OPTS goes to the JVM.
setlocal
set "PETRICHOR_ROOT=%~dp0"
set "BUILT=%~dp0petrichor-workshop\target\quick"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"

if not exist "%BUILT%\built" goto build
powershell -NoProfile -Command "Set-Location -LiteralPath $env:PETRICHOR_ROOT; $built = (Get-Item petrichor-workshop\target\quick\built).LastWriteTime; $sources = @(Get-Item pom.xml, petrichor-*\pom.xml) + @(Get-Item petrichor-*\src\main | Get-ChildItem -Recurse); if ($sources | Where-Object LastWriteTime -gt $built) { exit 1 }"
if not errorlevel 1 goto run

:build
echo petrichor: building 1>&2
if exist "%BUILT%\lib" rmdir /s /q "%BUILT%\lib"
call mvn -B -q -f "%~dp0pom.xml" -Dquick -Dmaven.test.skip -pl petrichor-workshop -am package 1>&2
if errorlevel 1 (
  echo petrichor: the build failed; it needs Java 17 and Maven on the PATH 1>&2
  exit /b 1
)
echo built> "%BUILT%\built"

:run
"%JAVA%" -Djava.awt.headless=true -XX:MaxRAMPercentage=60 %JAVA_OPTS% -cp "%BUILT%\petrichor-workshop.jar;%BUILT%\lib\*" dev.petrichor.workshop.cli.Petrichor %*
exit /b %errorlevel%
