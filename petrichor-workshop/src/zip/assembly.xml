<?xml version="1.0" encoding="UTF-8"?>
<!-- The zip of the petrichor command. Every mode is given, so that the builder's umask changes no byte. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
          xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>zip</id>
  <formats>
    <format>zip</format>
  </formats>

  <files>
    <file>
      <source>${project.basedir}/../petrichor</source>
      <fileMode>0755</fileMode>
    </file>
    <file>
      <source>${project.build.directory}/petrichor-workshop.jar</source>
      <fileMode>0644</fileMode>
    </file>
  </files>

  <fileSets>
    <fileSet>
      <directory>${project.basedir}/..</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>LICENSE</include>
        <include>petrichor.cmd</include>
        <include>scripts/common.sh</include>
        <include>scripts/display.sh</include>
        <include>scripts/java.options</include>
      </includes>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
    </fileSet>
    <fileSet>
      <directory>${project.basedir}/src/zip</directory>
      <outputDirectory>.</outputDirectory>
      <excludes>
        <exclude>assembly.xml</exclude>
      </excludes>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
    </fileSet>
  </fileSets>

  <dependencySets>
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
      <useProjectArtifact>false</useProjectArtifact>
      <!-- The engine brings these for 32-bit systems, where the rest of the command has none. -->
      <excludes>
        <exclude>org.lwjgl:*:jar:natives-windows-x86:*</exclude>
        <exclude>org.lwjgl:*:jar:natives-linux-arm32:*</exclude>
      </excludes>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
    </dependencySet>
  </dependencySets>
</assembly>
