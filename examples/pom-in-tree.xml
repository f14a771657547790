<?xml version="1.0" encoding="UTF-8"?>
<!-- The examples as a module of Petrichor's own build, under its linters. A game copies pom.xml, not this file.
     A dependency goes in both. -->
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.petrichor</groupId>
    <artifactId>petrichor-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>petrichor-examples</artifactId>
  <description>Small programs, one topic each, that use only what a game would.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.petrichor</groupId>
      <artifactId>petrichor-lwjgl</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.petrichor</groupId>
      <artifactId>petrichor-jme</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.jmonkeyengine</groupId>
      <artifactId>jme3-core</artifactId>
      <version>${jme.version}</version>
    </dependency>
    <dependency>
      <groupId>org.jmonkeyengine</groupId>
      <artifactId>jme3-lwjgl3</artifactId>
      <version>${jme.version}</version>
    </dependency>
    <dependency>
      <groupId>com.github.stephengold</groupId>
      <artifactId>SkyControl</artifactId>
      <version>1.1.0</version>
    </dependency>
    <dependency>
      <groupId>org.jmonkeyengine</groupId>
      <artifactId>jme3-effects</artifactId>
      <version>${jme.version}</version>
    </dependency>
  </dependencies>

  <profiles>
    <!-- ./run-tests runs their tests against the installed libraries instead, once for each engine. -->
    <profile>
      <id>tested-apart</id>
      <activation>
        <property>
          <name>examplesTestedApart</name>
        </property>
      </activation>
      <properties>
        <skipTests>true</skipTests>
      </properties>
    </profile>
  </profiles>
</project>
