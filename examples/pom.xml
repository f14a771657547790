<?xml version="1.0" encoding="UTF-8"?>
<!-- A game's own POM, to copy. Run "mvn install -P-checks -DskipTests" in Petrichor first, and then here:
       mvn compile exec:exec -Dexample=RainInAGame -->
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>com.example</groupId>
  <artifactId>rainy-game</artifactId>
  <version>1.0-SNAPSHOT</version>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.release>17</maven.compiler.release>
    <jme.version>3.9.0-stable</jme.version>
    <example>RainInAGame</example>
    <java.options/>
  </properties>

  <dependencies>
    <!-- All that weather adds to a game. A server takes petrichor-core instead. -->
    <dependency>
      <groupId>dev.petrichor</groupId>
      <artifactId>petrichor-jme</artifactId>
      <version>0.2.0</version>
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

    <!-- Only for PlainLwjgl, which needs neither petrichor-jme nor the engine. -->
    <dependency>
      <groupId>dev.petrichor</groupId>
      <artifactId>petrichor-lwjgl</artifactId>
      <version>0.2.0</version>
    </dependency>

    <!-- Only for WithSkyControl, which would otherwise bring an older engine's effects. -->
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

    <!-- Only for the nullness annotations in these sources. -->
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.0</version>
      <scope>provided</scope>
    </dependency>

    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>5.14.5</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.3.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.5.4</version>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.5.1</version>
        <configuration>
          <executable>${java.home}/bin/java</executable>
          <commandlineArgs>${java.options} -classpath %classpath dev.petrichor.examples.${example}</commandlineArgs>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- macOS lets only a process's first thread open a window. -->
    <profile>
      <id>macos</id>
      <activation>
        <os>
          <family>mac</family>
        </os>
      </activation>
      <properties>
        <java.options>-XstartOnFirstThread -Djava.awt.headless=true</java.options>
      </properties>
    </profile>
  </profiles>
</project>
