<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Layout is the formatter's job. These rules keep files small, names regular and slips out. -->
<module name="Checker">
  <property name="fileExtensions" value="java"/>
  <module name="FileLength">
    <property name="max" value="450"/>
  </module>
  <!-- The rules with the id "api" hold for the libraries' sources outside internal packages. -->
  <module name="SuppressionSingleFilter">
    <property name="id" value="api"/>
    <property name="files" value="^(?!.*petrichor-(core|gdx|jme).src.main.)|dev.petrichor.(.*\W)?internal\W"/>
  </module>
  <module name="TreeWalker">
    <module name="MissingJavadocPackage">
      <property name="id" value="api"/>
    </module>
    <module name="MissingJavadocType">
      <property name="id" value="api"/>
      <property name="scope" value="protected"/>
    </module>
    <module name="MissingJavadocMethod">
      <property name="id" value="api"/>
      <property name="scope" value="protected"/>
    </module>
    <module name="MatchXpath">
      <property name="id" value="api"/>
      <property name="query" value="//OBJBLOCK[../MODIFIERS/LITERAL_PUBLIC]/*[self::ENUM_CONSTANT_DEF or self::VARIABLE_DEF[MODIFIERS/LITERAL_PUBLIC or ../../self::INTERFACE_DEF]][not(.//BLOCK_COMMENT_BEGIN)]"/>
      <message key="matchxpath.match" value="A public constant needs Javadoc."/>
    </module>
    <module name="SummaryJavadoc">
      <property name="id" value="api"/>
      <property name="forbiddenSummaryFragments" value="^(Returns|Gets|Sets|Creates|Makes) (the|an?|a new) \w+\.?$"/>
    </module>
    <module name="MatchXpath">
      <property name="id" value="api"/>
      <property name="query" value="//CLASS_DEF[MODIFIERS/LITERAL_PUBLIC][not(OBJBLOCK/CTOR_DEF)]"/>
      <message key="matchxpath.match" value="Declare a constructor: the implicit one is public, and has no Javadoc."/>
    </module>
    <module name="MethodLength">
      <property name="max" value="70"/>
    </module>
    <module name="CyclomaticComplexity">
      <property name="max" value="16"/>
      <property name="switchBlockAsSingleDecisionPoint" value="true"/>
    </module>
    <module name="AvoidStarImport"/>
    <module name="UnusedImports"/>
    <module name="UnusedLocalVariable"/>
    <module name="NeedBraces"/>
    <module name="EmptyCatchBlock"/>
    <module name="EmptyStatement"/>
    <module name="EqualsHashCode"/>
    <module name="FallThrough"/>
    <module name="StringLiteralEquality"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="OneTopLevelClass"/>
    <module name="ModifierOrder"/>
    <module name="RedundantModifier"/>
    <module name="UpperEll"/>
    <module name="ConstantName"/>
    <module name="LocalVariableName"/>
    <module name="MemberName"/>
    <module name="MethodName"/>
    <module name="ParameterName"/>
    <module name="TypeName"/>
    <module name="TodoComment">
      <property name="format" value="TODO|FIXME"/>
    </module>
  </module>
</module>
